// Written by Sheets.java. A sheet's entry is its origin with the number of its masks and a bit for each
// that is a hole; its tint; two corners of its clip; and then an area and four radii for each mask.
STORAGE(1) Sheets {
    vec4 sheets[];
};
