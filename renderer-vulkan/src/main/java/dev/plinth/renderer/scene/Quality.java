package dev.plinth.renderer.scene;

import java.util.List;
import java.util.Locale;

/** The detail levels, from the cheapest up. */
public enum Quality {
    LOW,
    MEDIUM,
    HIGH,
    ULTRA;

    /** The next level down; the lowest has none but itself. */
    public Quality lower() {
        return switch (this) {
            case LOW, MEDIUM -> LOW;
            case HIGH -> MEDIUM;
            case ULTRA -> HIGH;
        };
    }

    /** Whether there is antialiasing, bloom, and clouds in the sky. */
    public boolean polished() {
        return this != LOW;
    }

    public float anisotropy() {
        return pick(1, 4, 8, 16);
    }

    /** How far each of the sun's shadow maps reaches from its centre, in metres. */
    public List<Integer> cascades() {
        return pick(List.of(), List.of(12, 50), List.of(6, 16, 42, 110), List.of(6, 18, 54, 160));
    }

    /** The side of each of the sun's shadow maps. A lamp's have a third of it. */
    public int shadowTexels() {
        return pick(0, 1024, 1536, 2048);
    }

    /** How many lamps cast shadows. */
    public int shadowLamps() {
        return pick(0, 2, 4, 6);
    }

    /** How many pixels, each way, share one sample of ambient occlusion; 0 for none. */
    public int occlusionStep() {
        return pick(0, 0, 2, 1);
    }

    /** As the user writes it. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    private <T> T pick(T low, T medium, T high, T ultra) {
        return switch (this) {
            case LOW -> low;
            case MEDIUM -> medium;
            case HIGH -> high;
            case ULTRA -> ultra;
        };
    }
}
