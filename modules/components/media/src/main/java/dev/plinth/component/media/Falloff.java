package dev.plinth.component.media;

/** How a sound weakens with distance. The curves are the Unity explorer's. */
sealed interface Falloff {
    Falloff NONE = new None();
    Falloff INVERSE = new Inverse();

    float gainAt(float metres);

    /** It comes from nowhere. */
    record None() implements Falloff {
        @Override
        public float gainAt(float metres) {
            return 1;
        }
    }

    /** Full within a metre, and half at two. */
    record Inverse() implements Falloff {
        @Override
        public float gainAt(float metres) {
            return 1 / Math.max(1, metres);
        }
    }

    /** Full up to one distance, and silent from another. */
    record Linear(float near, float far) implements Falloff {
        @Override
        public float gainAt(float metres) {
            return metres <= near ? 1 : metres >= far ? 0 : (far - metres) / (far - near);
        }
    }
}
