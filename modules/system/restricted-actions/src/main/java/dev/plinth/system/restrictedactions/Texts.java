package dev.plinth.system.restrictedactions;

import dev.plinth.api.module.Rejection;

/** Checks the text in a request, which ends up in prompts and logs. */
final class Texts {
    private static final int MAX_LENGTH = 4096;

    private Texts() {}

    /** The text without the space around it. */
    static String required(String text, String field) {
        String stripped = atMost(MAX_LENGTH, text, field).strip();
        if (stripped.isEmpty()) {
            throw new Rejection(field + " is missing");
        }
        return stripped;
    }

    static String atMost(int length, String text, String field) {
        if (text.length() > length) {
            throw new Rejection(field + " is longer than " + length + " characters");
        }
        return text;
    }
}
