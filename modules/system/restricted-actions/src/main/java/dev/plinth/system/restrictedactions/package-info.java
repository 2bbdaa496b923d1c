/** {@code ~system/RestrictedActions}. */
@NullMarked
package dev.plinth.system.restrictedactions;

import org.jspecify.annotations.NullMarked;
