/** The {@code ~system/UserIdentity} module. */
@NullMarked
package dev.plinth.system.useridentity;

import org.jspecify.annotations.NullMarked;
