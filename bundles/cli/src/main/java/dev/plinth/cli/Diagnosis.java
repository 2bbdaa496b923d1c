package dev.plinth.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.plinth.api.engine.HealthCheck;

/** How a check ended. The remedy is empty if its state is ok. */
record Diagnosis(String check, String state, String detail, String remedy) {
    static final String FAILED = "failed";

    static Diagnosis of(HealthCheck check, HealthCheck.Finding finding) {
        return new Diagnosis(
                check.name(),
                finding.advice().isEmpty() ? "ok" : "warning",
                finding.detail(),
                finding.advice());
    }

    static Diagnosis failed(HealthCheck check, String detail) {
        return new Diagnosis(check.name(), FAILED, detail, check.remedy());
    }

    static Diagnosis of(JsonNode json) {
        return new Diagnosis(
                json.path("check").asText(),
                json.path("state").asText(),
                json.path("detail").asText(),
                json.path("remedy").asText());
    }

    JsonNode json() {
        return JsonNodeFactory.instance
                .objectNode()
                .put("check", check)
                .put("state", state)
                .put("detail", detail)
                .put("remedy", remedy);
    }

    String text(int nameWidth) {
        String head = ("%-7s  %-" + nameWidth + "s  ").formatted(state, check);
        String body = remedy.isEmpty() ? detail : detail + "\nTo mend it: " + remedy;
        return head + body.indent(head.length()).strip();
    }
}
