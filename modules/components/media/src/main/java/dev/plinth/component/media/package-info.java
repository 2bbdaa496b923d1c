/** The SDK's components for sound and video. */
@NullMarked
package dev.plinth.component.media;

import org.jspecify.annotations.NullMarked;
