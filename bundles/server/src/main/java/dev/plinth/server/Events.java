package dev.plinth.server;

import com.fasterxml.jackson.databind.node.ObjectNode;

/** What the parent is told about one scene. Thread-safe. */
record Events(Output output, String scene) {
    void tell(String type) {
        output.control(event(type));
    }

    void tell(String type, String error) {
        output.control(event(type).put("error", error));
    }

    ObjectNode event(String type) {
        return Output.object().put("type", type).put("scene", scene);
    }
}
