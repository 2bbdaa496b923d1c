/** Decentraland's skeleton, and what moves it. Metres; +X is the avatar's right and +Z forward. */
@NullMarked
package dev.plinth.avatars.rig;

import org.jspecify.annotations.NullMarked;
