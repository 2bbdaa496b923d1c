package dev.plinth.avatars;

import dev.plinth.api.quad.Assembly;
import dev.plinth.avatars.content.Loan;
import dev.plinth.avatars.content.Wardrobe;
import dev.plinth.avatars.look.Look;
import dev.plinth.avatars.look.Outfit;
import dev.plinth.avatars.plain.PlainAvatar;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one avatar wears. It loads only once it is drawn, and keeps the old until the new is there.
 */
final class Dressing {
    private static final double FIRST_PAUSE_SECONDS = 10;
    private static final double LONGEST_PAUSE_SECONDS = 600;

    private @Nullable Loan<Outfit> worn;
    private @Nullable Loan<Outfit> coming;
    private Look.@Nullable Attire asked;
    private @Nullable Wardrobe askedOf;
    private @Nullable Look paintedAs;
    private List<Assembly.Piece> pieces = List.of();
    private double pause = FIRST_PAUSE_SECONDS;
    private double waited;

    /** Asks again, less and less often, for what could not be downloaded. */
    void update(double seconds) {
        if (asked != null && coming == null && worn != null && worn.incomplete()) {
            waited += seconds;
            if (waited >= pause) {
                waited = 0;
                pause = Math.min(2 * pause, LONGEST_PAUSE_SECONDS);
                asked = null;
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // An actor keeps its look until that changes.
    List<Assembly.Piece> pieces(Look look, Wardrobe wardrobe, Supplier<PlainAvatar.Outfits> plain) {
        boolean current =
                wardrobe == askedOf && (look.attire() == asked || look.attire().equals(asked));
        if (!current && coming == null && !wardrobe.library().busy()) {
            asked = look.attire();
            askedOf = wardrobe;
            coming = wardrobe.dress(asked);
        }
        if (coming != null && coming.done()) {
            if (worn != null) {
                worn.close();
            }
            worn = coming;
            coming = null;
            paintedAs = null;
        }
        if (look != paintedAs) {
            if (paintedAs == null || !look.colors().equals(paintedAs.colors())) {
                pieces =
                        Optional.ofNullable(worn)
                                .flatMap(Loan::value)
                                .orElseGet(() -> plain.get().of(look.attire()))
                                .paint(look.colors());
            }
            paintedAs = look;
        }
        return pieces;
    }

    void close() {
        Stream.of(worn, coming).filter(Objects::nonNull).forEach(Loan::close);
    }
}
