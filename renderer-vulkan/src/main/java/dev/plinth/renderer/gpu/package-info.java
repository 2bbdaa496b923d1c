/** Vulkan objects and their lifetimes. Nothing here knows what is drawn. */
@NullMarked
package dev.plinth.renderer.gpu;

import org.jspecify.annotations.NullMarked;
