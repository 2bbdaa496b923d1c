package dev.plinth.cli;

import dev.plinth.api.asset.Size;
import dev.plinth.api.scene.Parcel;
import java.time.Duration;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of options. */
final class Values {
    private static final Pattern DECIMAL =
            Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?");

    private Values() {}

    /** NaN if the text is no number. Java alone would also take "1d" and "0x1p3". */
    private static double number(String text) {
        return DECIMAL.matcher(text.strip()).matches() ? Double.parseDouble(text) : Double.NaN;
    }

    private static TypeConversionException expected(String expectation, String text) {
        return new TypeConversionException("expected " + expectation + ", not \"" + text + "\"");
    }

    /** A whole number of ticks. */
    static final class Count implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            double count = number(text);
            if (count >= 1 && count == Math.rint(count)) {
                return (long) count;
            }
            throw expected("a whole number from 1", text);
        }
    }

    /** A duration, as a decimal or as a fraction such as 1/30. */
    static final class Seconds implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            String[] parts = text.split("/", 2);
            double seconds = number(parts[0]) / (parts.length == 2 ? number(parts[1]) : 1);
            if (seconds >= 1e-6 && seconds <= 1e6) {
                return Duration.ofNanos(Math.round(seconds * 1e9));
            }
            throw expected("seconds between 0.000001 and 1000000, such as 0.05 or 1/30", text);
        }
    }

    /** A picture's size. */
    static final class Pixels implements ITypeConverter<Size> {
        private static final Pattern FORM =
                Pattern.compile("\\s*(\\d{1,9})\\s*[xX×]\\s*(\\d{1,9})\\s*");

        @Override
        public Size convert(String text) {
            Matcher form = FORM.matcher(text);
            if (!form.matches()) {
                throw expected("a size such as 1280x720", text);
            }
            try {
                return new Size(Integer.parseInt(form.group(1)), Integer.parseInt(form.group(2)));
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        }
    }

    /** A parcel. */
    static final class Place implements ITypeConverter<Parcel> {
        @Override
        public Parcel convert(String text) {
            return Parcel.parse(text).orElseThrow(() -> expected("a parcel such as 10,-4", text));
        }
    }

    /** A point in a scene. */
    static final class Point implements ITypeConverter<Vector3dc> {
        @Override
        public Vector3dc convert(String text) {
            double[] axes =
                    Arrays.stream(text.split(",", -1)).mapToDouble(Values::number).toArray();
            if (axes.length == 3 && Arrays.stream(axes).allMatch(axis -> Math.abs(axis) <= 1e6)) {
                return new Vector3d(axes);
            }
            throw expected("x,y,z in metres, each within 1000000, such as 8,2,-4.5", text);
        }
    }
}
