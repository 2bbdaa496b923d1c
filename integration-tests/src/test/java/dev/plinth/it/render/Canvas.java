package dev.plinth.it.render;

import dev.plinth.api.asset.Image;
import dev.plinth.api.asset.Size;
import java.util.DoubleSummaryStatistics;
import java.util.function.Predicate;

/** A picture, measured in metres rightwards and upwards from its centre. */
record Canvas(Image image, double metresPerPixel) {
    /** The box around some pixels, and how many square metres they cover. */
    record Ink(double left, double right, double bottom, double top, double area) {
        double width() {
            return right - left;
        }

        double height() {
            return top - bottom;
        }

        double x() {
            return (left + right) / 2;
        }

        double y() {
            return (bottom + top) / 2;
        }
    }

    Rgb at(double x, double y) {
        Size size = image.size();
        return Rgb.of(
                image,
                (int) (size.width() / 2.0 + x / metresPerPixel),
                (int) (size.height() / 2.0 - y / metresPerPixel));
    }

    /** Whatever is clearly not black. */
    Ink ink() {
        return ink(pixel -> pixel.distance(Rgb.BLACK) > 100);
    }

    Ink ink(Rgb colour) {
        return ink(pixel -> pixel.distance(colour) < 60);
    }

    Ink ink(Predicate<Rgb> chosen) {
        Size size = image.size();
        var xs = new DoubleSummaryStatistics();
        var ys = new DoubleSummaryStatistics();
        for (int y = 0; y < size.height(); y++) {
            for (int x = 0; x < size.width(); x++) {
                if (chosen.test(Rgb.of(image, x, y))) {
                    xs.accept((x - size.width() / 2.0) * metresPerPixel);
                    ys.accept((size.height() / 2.0 - y) * metresPerPixel);
                }
            }
        }
        return new Ink(
                xs.getMin(),
                xs.getMax() + metresPerPixel,
                ys.getMin() - metresPerPixel,
                ys.getMax(),
                xs.getCount() * metresPerPixel * metresPerPixel);
    }
}
