package dev.plinth.moduletools;

/** What the author must mend. The message is all that they see. */
final class ToolException extends Exception {
    private static final long serialVersionUID = 1;

    ToolException(String message) {
        super(message);
    }
}
