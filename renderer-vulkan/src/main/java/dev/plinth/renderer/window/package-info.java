/** The window, its input and its swapchain. */
@NullMarked
package dev.plinth.renderer.window;

import org.jspecify.annotations.NullMarked;
