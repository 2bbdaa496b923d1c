package dev.plinth.renderer.gpu;

/**
 * What a pipeline takes from the pass that it is bound in.
 *
 * @param colorFormat VK_FORMAT_UNDEFINED for none, as is {@code depthFormat}
 * @param effects both shaders' specialization constant 1
 */
public record PassState(int colorFormat, int depthFormat, int samples, int effects) {}
