/** {@code ~system/UserActionModule}. */
@NullMarked
package dev.plinth.system.useraction;

import org.jspecify.annotations.NullMarked;
