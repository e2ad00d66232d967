<?xml version="1.0" encoding="UTF-8"?>
<!-- The panel of the stress scene. dev.kineo.demo.Stress makes the fish and sets the variables. -->
<scene title="Stress" w="1280" h="720" bg="#12122e">
  <var id="count"/>
  <var id="step"/>
  <var id="frame"/>

  <kind id="gauge" y="-22" size="32" color="#fff4de">
    <param id="label"/>
    <obj text="$label" y="30" size="14" color="#93e2d0"/>
  </kind>

  <obj res="water" x="640" y="360" w="1280" h="720"/>
  <obj id="shoal"/>
  <obj id="panel" res="panel" x="640" y="640" w="760" h="130">
    <key name="space"><emit name="more"/></key>
    <key name="enter"><emit name="many-more"/></key>
    <key name="backspace"><emit name="clear"/></key>
    <obj id="count" kn="gauge" x="-230" text="{count}" label="fish, three actions each"/>
    <obj id="step" kn="gauge" text="{round(step * 100) / 100} ms" label="a step"/>
    <obj id="frame" kn="gauge" x="230" text="{round(frame * 10) / 10} ms" label="a frame"/>
    <obj text="Space adds 1,000   ·   Enter adds 10,000   ·   Backspace clears" y="36" size="14" color="#ffdc8f"/>
  </obj>
</scene>
