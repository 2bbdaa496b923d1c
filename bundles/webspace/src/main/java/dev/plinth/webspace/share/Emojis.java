package dev.plinth.webspace.share;

import dev.plinth.api.text.Letters;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells emoji from other text, and finds them by their Unicode names. */
public final class Emojis {
    private static final Pattern ONE =
            Pattern.compile("(?=[\\p{IsExtended_Pictographic}\\p{IsEmoji_Presentation}])\\X");
    private static final int LAST = 0x1FAFF;
    private static final Map<String, String> NICKNAMES =
            Map.of(
                    "heart", "❤️", "smile", "😄", "laugh", "😂", "clap", "👏", "wave", "👋",
                    "party", "🎉", "star", "⭐");

    private Emojis() {}

    public static boolean isEmoji(String text) {
        return ONE.matcher(text).matches();
    }

    /** An emoji as it is, or the one with the shortest name that holds these words. */
    public static Optional<String> find(String text) {
        if (isEmoji(text)) {
            return Optional.of(text);
        }
        String words = Letters.upper(text.replaceAll("[:_]", " ").strip());
        return Optional.ofNullable(NICKNAMES.get(Letters.lower(words)))
                .or(
                        () ->
                                IntStream.rangeClosed(0, LAST)
                                        .filter(Character::isEmojiPresentation)
                                        .filter(
                                                c ->
                                                        (" " + Character.getName(c) + " ")
                                                                .contains(" " + words + " "))
                                        .boxed()
                                        .min(
                                                Comparator.comparingInt(
                                                        c -> Character.getName(c).length()))
                                        .map(Character::toString));
    }
}
