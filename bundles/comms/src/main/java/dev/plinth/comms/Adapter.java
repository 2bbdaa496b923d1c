package dev.plinth.comms;

import dev.plinth.api.comms.Transport;
import dev.plinth.api.text.Printable;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Names a room, as {@code TRANSPORT:ADDRESS}. */
record Adapter(String transport, String address) {
    /** A city names its adapter as {@code archipelago:archipelago:URL}. */
    private static final Pattern FORM =
            Pattern.compile("(?i)(?:fixed-adapter:)?([a-z][a-z0-9-]{0,39}):(?:\\1:)?(\\S+)");

    /** Whether the text asks for no room at all. */
    static boolean isOffline(String text) {
        return text.strip().matches("(?i)(fixed-adapter:)?(|false|offline(:.*)?)");
    }

    /** Empty for a bare URL too, whose scheme names no transport. */
    static Optional<Adapter> parse(String text) {
        return Optional.of(FORM.matcher(text.strip()))
                .filter(form -> form.matches() && !form.group(2).startsWith("//"))
                .map(form -> new Adapter(form.group(1).toLowerCase(Locale.ROOT), form.group(2)));
    }

    boolean isPulse() {
        return transport.equals(Transport.PULSE);
    }

    /** Without the query, which may hold a token. */
    @Override
    public String toString() {
        return Printable.line(transport + ":" + address.split("\\?", 2)[0]);
    }
}
