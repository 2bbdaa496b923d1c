/** Wearables and emotes from a realm's content server and from scenes. */
@NullMarked
package dev.plinth.avatars.content;

import org.jspecify.annotations.NullMarked;
