<scene id="recorded" title="Recorded" w="400" h="300">
  <var id="best" persist="1"/>
  <var id="volume" value="1" persist="1"/>
  <obj id="board" x="300" y="150" w="120" h="120" text="{best} {volume}">
    <click><set var="best" add="{1 + random(9)}"/></click>
    <key name="m"><set var="volume" value="0.35"/></key>
    <key name="q"><quit/></key>
  </obj>
  <obj id="key" x="50" y="50" w="60" h="60"><drag/><drop obj="board"><emit name="dropped"/></drop></obj>
</scene>
