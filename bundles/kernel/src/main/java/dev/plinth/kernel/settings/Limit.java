package dev.plinth.kernel.settings;

import dev.plinth.api.engine.Settings;
import java.math.BigDecimal;

/** A limit that a setting can change. Its text names that setting, for messages. */
public record Limit(String setting, double amount, String unit) {
    private static final double MIB = 1 << 20;

    /** Decades, and still far from overflow when it is added to a clock reading. */
    private static final double MAX_NANOS = 1e18;

    public static Limit read(Settings settings, String setting, double fallback, String unit) {
        return new Limit(setting, settings.positive(setting, fallback), unit);
    }

    public long bytes() {
        return (long) (amount * MIB);
    }

    public long nanos() {
        return (long) Math.min(amount * 1e9, MAX_NANOS);
    }

    @Override
    public String toString() {
        return "%s %s (%s)"
                .formatted(
                        BigDecimal.valueOf(amount).stripTrailingZeros().toPlainString(),
                        unit,
                        setting);
    }
}
