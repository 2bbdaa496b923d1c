package dev.plinth.webspace.edit;

/** An edit that cannot be made. Its message is for the user. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Refusal(String message) {
        super(message);
    }
}
