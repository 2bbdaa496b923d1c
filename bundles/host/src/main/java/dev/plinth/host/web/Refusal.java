package dev.plinth.host.web;

import dev.plinth.host.text.Json;

/** A request that is answered with an error status and this message. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int status;

    public Refusal(int status, String message) {
        super(message, null, false, false);
        this.status = status;
    }

    /** Says no more for a route that is hidden than for one that does not exist. */
    public static Refusal notFound() {
        return new Refusal(404, "not found");
    }

    Reply reply() {
        return Reply.json(status, Json.object().put("error", getMessage()));
    }
}
