/** Passes that work on whole pictures. */
@NullMarked
package dev.plinth.renderer.post;

import org.jspecify.annotations.NullMarked;
