/** Decodes the pictures that the engine's own decoders do not: PDF pages and animations. */
@NullMarked
package dev.plinth.webspace.media;

import org.jspecify.annotations.NullMarked;
