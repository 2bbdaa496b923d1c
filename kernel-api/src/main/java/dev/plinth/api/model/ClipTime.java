package dev.plinth.api.model;

/**
 * A moment of a clip, as one ingredient of a pose. Clips of one layer that move the same property
 * share it by weight. What their weights leave of 1 comes from the layers below, and last from the
 * model at rest.
 *
 * @param clip its index in the model
 */
public record ClipTime(int clip, float seconds, float weight, int layer) {}
