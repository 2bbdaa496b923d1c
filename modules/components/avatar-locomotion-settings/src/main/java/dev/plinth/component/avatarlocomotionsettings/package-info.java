/** The AvatarLocomotionSettings component. */
@NullMarked
package dev.plinth.component.avatarlocomotionsettings;

import org.jspecify.annotations.NullMarked;
