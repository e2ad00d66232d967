<scene title="Last Light" w="1280" h="720" bg="#12122e">
  <include src="common.xml"/>
  <include src="hud.xml" shared="1"/>
  <obj id="sea" x="928" y="347" w="1536" h="864" res="night"/>
  <obj id="boat" x="740" y="470" w="100" h="100" res="boat" color="#c8bce8">
    <st id="drifting">
      <click go="hailed">
        <set obj="speech" text="That is the keeper, and he is sounding his horn. Quick, the lamp!"/>
        <emit name="speak"/>
      </click>
    </st>
    <st id="hailed">
      <init>
        <play res="foghorn"/>
      </init>
      <timer tm="3000" go="drifting"/>
    </st>
    <run>
      <repeatForever>
        <rotateTo tm="1400" ease="sineInOut" angle="7"/>
        <rotateTo tm="1400" ease="sineInOut" angle="-7"/>
      </repeatForever>
    </run>
  </obj>
  <obj id="eyepiece" x="640" y="360" w="1280" h="720" res="eyepiece"/>
  <obj id="moon" kn="remark" x="556" y="119" w="100" h="100" says="A fine moon, but nobody can steer by it in this swell."/>
  <obj id="back" kn="way" x="46" rot="180" to="lamp-room.xml"/>
</scene>
