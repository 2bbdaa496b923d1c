package dev.plinth.api.identity;

import dev.plinth.api.engine.Settings;
import dev.plinth.api.engine.SettingsException;
import java.text.Normalizer;
import java.util.regex.Pattern;

/**
 * What the user calls a guest. Any other text is refused with a {@link SettingsException}.
 * Immutable.
 *
 * @param text composed, and without the space around it
 */
public record GuestName(String text) {
    /** The key that {@code --identity} sets. */
    public static final String SETTING = "identity.name";

    /** Short enough that its escaped form fits in a file name. */
    private static final Pattern FORM = Pattern.compile("[\\p{L}\\p{M}\\p{N} ._-]{1,20}");

    /** Strips and composes the text, and then checks it. */
    public GuestName {
        text = Normalizer.normalize(text.strip(), Normalizer.Form.NFC);
        if (!FORM.matcher(text).matches()) {
            throw new SettingsException(
                    "--identity (identity.name) takes 1 to 20 letters, digits, spaces, dots, hyphens or underscores");
        }
    }

    /** The guest that the settings choose. */
    public static GuestName chosenIn(Settings settings) {
        return new GuestName(settings.text(SETTING).orElse("Guest"));
    }
}
