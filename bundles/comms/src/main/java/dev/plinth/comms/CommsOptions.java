package dev.plinth.comms;

import dev.plinth.api.comms.Transport;
import dev.plinth.api.engine.LaunchOption;
import dev.plinth.api.engine.LaunchOptions;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.engine.SettingsException;
import dev.plinth.api.identity.GuestName;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The flags and settings of multiplayer. */
@Component
public final class CommsOptions implements LaunchOptions {
    static final String ADAPTER = "comms.adapter";
    static final String PULSE = "comms.pulse";
    static final String PULSE_REALM = "comms.pulse-realm";
    static final String CHAT = "comms.chat";
    static final String GATEKEEPER = "comms.gatekeeper";
    static final String PROFILES = "comms.profiles";

    private static final Pattern HOST_AND_PORT =
            Pattern.compile("(?:[\\w.-]+|\\[[0-9a-fA-F:.]+]):(\\d{1,5})");

    private final Settings settings;

    @Activate
    public CommsOptions(@Reference Settings settings) {
        this.settings = settings;
    }

    @Override
    public void check(String command) {
        var _ =
                settings.text(ADAPTER)
                        .filter(text -> !Adapter.isOffline(text))
                        .map(CommsOptions::room);
        var _ =
                settings.text(PULSE)
                        .filter(text -> !text.strip().matches("(?i)true|false"))
                        .map(CommsOptions::pulse);
        var _ = settings.flag(CHAT, false);
    }

    @Override
    public List<LaunchOption> options() {
        return List.of(
                new LaunchOption(
                        "--comms",
                        "ADAPTER",
                        ADAPTER,
                        "Join this room, such as ws-room:ws://HOST:PORT/NAME, or \"offline\""),
                new LaunchOption(
                        "--pulse",
                        "HOST:PORT",
                        PULSE,
                        "Send movement over this Pulse server, or \"false\""),
                new LaunchOption(
                        "--chat",
                        "",
                        CHAT,
                        "Say each line of standard input to the players nearby"),
                new LaunchOption("--guest", "NAME", GuestName.SETTING, "The same as --identity"));
    }

    /** Reads a value of {@code --comms} that is not offline. */
    static Adapter room(String text) {
        return Adapter.parse(text)
                .filter(adapter -> !adapter.isPulse())
                .orElseThrow(
                        () ->
                                new SettingsException(
                                        "--comms (comms.adapter) takes \"offline\" or an adapter such as ws-room:ws://127.0.0.1:7777/NAME"));
    }

    /** Reads a value of {@code --pulse} that is neither true nor false. */
    static Adapter pulse(String text) {
        Matcher form = HOST_AND_PORT.matcher(text.strip());
        int port = form.matches() ? Integer.parseInt(form.group(1)) : 0;
        if (port < 1 || port > 0xffff) {
            throw new SettingsException("--pulse (comms.pulse) takes HOST:PORT, true or false");
        }
        return new Adapter(Transport.PULSE, form.group());
    }
}
