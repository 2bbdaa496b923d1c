/** What an avatar looks like, as meshes that are bound to the rig. Immutable. */
@NullMarked
package dev.plinth.avatars.look;

import org.jspecify.annotations.NullMarked;
