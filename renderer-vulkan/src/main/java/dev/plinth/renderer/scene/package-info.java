/** Turns a view into a picture: culling, batching, resident assets and the passes. */
@NullMarked
package dev.plinth.renderer.scene;

import org.jspecify.annotations.NullMarked;
