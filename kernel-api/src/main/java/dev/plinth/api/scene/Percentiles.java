package dev.plinth.api.scene;

/** A distribution of durations, in milliseconds; zero while it is empty. Immutable. */
public record Percentiles(double p50, double p99) {}
