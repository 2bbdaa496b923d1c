package dev.plinth.kernel.extension;

/** Two services that claim one thing, such as {@code system:Runtime}. The loser is not used. */
public record Conflict(String claim, Origin winner, Origin loser) {
    @Override
    public String toString() {
        String thing =
                claim.replaceFirst("^system:", "the module ~system/")
                        .replaceFirst("^renderer$", "the renderer")
                        .replaceFirst("^([a-z-]+):", "the $1 ");
        String reason =
                winner.ranking() > loser.ranking()
                        ? "has the higher service.ranking"
                        : "came later";
        return winner.bundleId() == loser.bundleId()
                ? "%s provides %s twice, and the service that %s wins"
                        .formatted(winner.bundle(), thing, reason)
                : "%s and %s both provide %s; %s wins, because it %s"
                        .formatted(winner.bundle(), loser.bundle(), thing, winner.bundle(), reason);
    }
}
