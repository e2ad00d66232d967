package dev.kineo.action;

/** What is sampled one by one at the end of a step, outside the lanes. It knows its place in that list. */
interface Sampled {
    int UNLISTED = -1;

    void sample();

    int listing();

    void listing(int index);
}
