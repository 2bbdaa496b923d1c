package dev.plinth.player;

/** How a scripted move or a camera's transition starts and ends gently. */
final class Easing {
    private Easing() {}

    /** From 0 at 0 to 1 at 1. */
    static double inAndOut(double share) {
        return share * share * (3 - 2 * share);
    }
}
