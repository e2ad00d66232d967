// Burns its object away and brings it back, along a glowing edge.
uniform vec3 ember;

float noise(vec2 at) {
    return 0.5 + 0.25 * sin(at.x * 0.21 + 2.0 * sin(at.y * 0.13)) + 0.25 * sin(at.y * 0.17 + 2.0 * sin(at.x * 0.11));
}

vec4 shade(vec2 uv) {
    vec4 color = texel(uv);
    float left = 0.6 * noise(uv * size) + 0.4 * uv.y - (0.3 + 0.45 * sin(time * 1.4));
    return vec4(mix(ember, color.rgb, smoothstep(0.02, 0.09, left)), color.a * smoothstep(0.0, 0.015, left));
}
