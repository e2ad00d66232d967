<scene>
  <obj id="knob" x="100" y="100" w="50" h="50"><drag/><drop back="1"/></obj>
</scene>
