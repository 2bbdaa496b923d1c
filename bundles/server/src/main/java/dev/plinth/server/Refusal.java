package dev.plinth.server;

/** Why an order cannot be carried out. The message quotes no secret. */
final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    Refusal(String message) {
        super(message);
    }
}
