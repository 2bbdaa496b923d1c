package dev.plinth.pulse.wire;

import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;

/** Why a server ends a connection, and how soon a client may try again. */
public enum Farewell {
    NONE(0, "the server ended the connection", 3),
    GRACEFUL(1, "the server is stopping", 3),
    AUTH_TIMEOUT(2, "the login took too long", 3),
    AUTH_FAILED(3, "the login was not accepted", 3),
    DUPLICATE_SESSION(4, "the same wallet has logged in elsewhere"),
    BANNED(5, "this wallet is banned"),
    SERVER_FULL(6, "the server is full", 60),
    PRE_AUTH_IP_LIMIT_EXHAUSTED(7, "too many are logging in from this address", 10),
    PRE_AUTH_BUDGET_EXHAUSTED(8, "too many are logging in", 10),
    INPUT_RATE_EXCEEDED(9, "movement was sent too often"),
    DISCRETE_EVENT_RATE_EXCEEDED(10, "emotes or teleports were sent too often"),
    INVALID_INPUT_FIELD(11, "the server refused a movement"),
    INVALID_EMOTE_FIELD(12, "the server refused an emote"),
    INVALID_TELEPORT_FIELD(13, "the server refused a teleport"),
    HANDSHAKE_REPLAY_REJECTED(14, "the server has seen this login before"),
    INVALID_HANDSHAKE_FIELD(15, "the server refused the realm or the first position"),
    PACKET_CORRUPTED(16, "the server could not read a message"),
    IP_CONNECTION_LIMIT_EXCEEDED(17, "too many are connected from this address", 0),
    SCENE_LISTENER_IP_LIMIT_EXCEEDED(
            18, "too many scene listeners are connected from this address", 0),
    INVALID_SCENE_LISTENER_FIELD(19, "the server refused the parcels to listen to");

    private static final int NEVER = -1;

    private final int code;
    private final String words;
    private final int seconds;

    Farewell(int code, String words) {
        this(code, words, NEVER);
    }

    Farewell(int code, String words, int seconds) {
        this.code = code;
        this.words = words;
        this.seconds = seconds;
    }

    /** A number that a later server has added counts as {@link #NONE}. */
    public static Farewell of(int code) {
        return Stream.of(values()).filter(known -> known.code == code).findFirst().orElse(NONE);
    }

    public int code() {
        return code;
    }

    public String words() {
        return words;
    }

    /** The least wait, on top of which the engine backs off. Empty if no attempt may follow. */
    public Optional<Duration> retry() {
        return seconds == NEVER ? Optional.empty() : Optional.of(Duration.ofSeconds(seconds));
    }
}
