/** Our own avatar, for whoever has no wearables or cannot get them. */
@NullMarked
package dev.plinth.avatars.plain;

import org.jspecify.annotations.NullMarked;
