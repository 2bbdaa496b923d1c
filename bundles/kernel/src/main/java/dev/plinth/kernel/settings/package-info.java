/** The user's settings, and the folders that they and other data live in. */
@NullMarked
package dev.plinth.kernel.settings;

import org.jspecify.annotations.NullMarked;
