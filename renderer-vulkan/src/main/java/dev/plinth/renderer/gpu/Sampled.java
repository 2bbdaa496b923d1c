package dev.plinth.renderer.gpu;

/** An image view and its sampler. */
public record Sampled(long view, long sampler) {}
