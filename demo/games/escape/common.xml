<?xml version="1.0" encoding="UTF-8"?>
<!-- What every scene of the game uses. -->
<scene>
  <res id="owl" src="res/owl.png" cols="5"/>
  <res id="items" src="res/items.png" cols="3"/>
  <res id="flame" src="res/flame.png" cols="6"/>
  <res id="plate" src="res/plate.png" cols="3"/>
  <res id="knobs" src="res/knobs.png" cols="4"/>
  <res id="nocturne" src="res/nocturne.ogg"/>
  <res id="waltz" src="res/waltz.ogg"/>
  <res id="hoot" src="res/hoot.ogg"/>
  <res id="tick" src="res/tick.ogg"/>
  <res id="swish" src="res/swish.ogg"/>
  <res id="strike" src="res/strike.ogg"/>
  <res id="creak" src="res/creak.ogg"/>
  <res id="foghorn" src="res/foghorn.ogg"/>
  <res id="chime" src="res/chime.ogg"/>
  <res id="fanfare" src="res/fanfare.ogg"/>

  <var id="music" value="70" persist="1"/>
  <var id="effects" value="70" persist="1"/>
  <var id="seconds" shared="1"/>
  <var id="just_saved" shared="1"/>

  <bus id="music" volume="{music / 100}"/>
  <bus id="effects" volume="{effects / 100}"/>

  <kind id="backdrop" x="640" y="360" w="1280" h="720"/>

  <kind id="choice" kn="button" res="plate" w="260" h="72" size="21" hoverFrame="1" disabledFrame="2" disabledColor="#9990b8">
    <press><play res="tick"/></press>
  </kind>

  <!-- Works only when there is something to load. -->
  <kind id="loader" kn="choice">
    <click><load slot="last-light"/></click>
    <on name="load-failed" go="disabled"><set obj="self" text="Cannot be loaded"/></on>
    <obj>
      <st id="checking"><timer><if test="not saved('last-light')"/> <set obj="self" st="disabled"/></timer></st>
    </obj>
  </kind>

  <kind id="light" res="glow" color="#ffa040" blend="add">
    <run><repeatForever><fadeTo tm="140" al="{0.55 + random(25) / 100}"/></repeatForever></run>
  </kind>

  <kind id="fire" w="60" h="80">
    <st id="burning"><draw res="flame" c1="0" c2="5" fps="11"/></st>
    <obj kn="light" y="10" w="260" h="260"/>
  </kind>
</scene>
