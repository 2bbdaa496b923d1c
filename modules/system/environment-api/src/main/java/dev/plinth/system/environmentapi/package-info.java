/** {@code ~system/EnvironmentApi}. */
@NullMarked
package dev.plinth.system.environmentapi;

import org.jspecify.annotations.NullMarked;
