package dev.plinth.identity;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The link with which the sign-in page answers.
 *
 * @param identity what the identity is collected by, and so a secret
 * @param request names the {@code plinth login} that asked, so that a stranger's link signs nobody
 *     in
 */
record SignInLink(String identity, String request) {
    private static final int MAX_LENGTH = 2048;
    private static final Pattern IDENTITY = parameter("signin");
    private static final Pattern REQUEST = parameter("authRequestId");

    /** Takes one that was pasted with quotes or space around it too. */
    static Optional<SignInLink> parse(String text) {
        if (text.length() > MAX_LENGTH) {
            return Optional.empty();
        }
        Matcher identity = IDENTITY.matcher(text);
        Matcher request = REQUEST.matcher(text);
        return identity.find() && request.find()
                ? Optional.of(
                        new SignInLink(
                                identity.group(1), request.group(1).toLowerCase(Locale.ROOT)))
                : Optional.empty();
    }

    private static Pattern parameter(String name) {
        return Pattern.compile("(?i)[/?&]" + name + "=([a-z0-9-]{1,64})(?=/?(?:[&#'\"\\s]|$))");
    }

    @Override
    public String toString() {
        return "the answer to " + request;
    }
}
