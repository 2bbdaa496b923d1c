package dev.plinth.bench;

import java.math.BigDecimal;
import java.math.MathContext;

/** A row of the speed table, with its target on each script engine. */
enum Figure {
    TICK("CPU for a warm tick of 2,000 moving cubes", "ms", true, 1.5, 4),
    LAUNCH("Launch to the first tick", "s", true, 12, 30),
    // "At once" allows for the second in which the cubes are made.
    PACE("Until 1,000 moving cubes hold 30 Hz", "s", false, 1.5, 10),
    MEMORY("Resident memory with one idle scene", "MB", false, 200, 400),
    IDLE("CPU for an idle tick at 30 Hz", "ms", false, 1.5, 2.5),
    SHARE("The engine's share of the cubes' tick", "ms", true, 0.25, 0.25);

    final String title;
    private final String unit;
    private final boolean relative;
    private final double onV8;
    private final double onGraalJs;

    Figure(String title, String unit, boolean relative, double onV8, double onGraalJs) {
        this.title = title;
        this.unit = unit;
        this.relative = relative;
        this.onV8 = onV8;
        this.onGraalJs = onGraalJs;
    }

    /** One engine's figure, and Node's from the same run. */
    record Result(Figure figure, String engine, double plinth, double node) {
        /** The most that {@code plinth} may be. */
        double limit() {
            return target() * (figure.relative ? node : 1);
        }

        boolean met() {
            return plinth <= limit();
        }

        String engineName() {
            return engine.equals("v8") ? "V8" : "GraalJS";
        }

        String row() {
            return "| %s | %s | %s | %s | %s | %s | %s |"
                    .formatted(
                            figure.title,
                            engineName(),
                            figure.amount(plinth),
                            figure.amount(node),
                            node > 0 ? round(plinth / node) : "",
                            figure.relative ? round(target()) + " × Node" : figure.amount(target()),
                            met() ? "Yes" : "No");
        }

        private double target() {
            return engine.equals("v8") ? figure.onV8 : figure.onGraalJs;
        }
    }

    String amount(double value) {
        return round(value) + " " + unit;
    }

    private static String round(double value) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(value < 10 ? 2 : 3))
                .stripTrailingZeros()
                .toPlainString();
    }
}
