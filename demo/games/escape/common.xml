<?xml version="1.0" encoding="UTF-8"?>
<!-- What every scene of the game uses. -->
<scene>
  <res id="owl" src="res/owl.png" cols="5"/>
  <res id="items" src="res/items.png" cols="3"/>
  <res id="flame" src="res/flame.png" cols="6"/>
  <res id="plate" src="res/plate.png" cols="3"/>
  <res id="knobs" src="res/knobs.png" cols="2"/>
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

  <var id="seconds" shared="1"/>

  <bus id="music" volume="0.7"/>
  <bus id="effects" volume="0.7"/>

  <kind id="backdrop" x="640" y="360" w="1280" h="720"/>

  <kind id="choice" kn="button" res="plate" w="260" h="72" size="21" hoverFrame="1" disabledFrame="2" disabledColor="#9990b8">
    <press><play res="tick"/></press>
  </kind>

  <!-- The ready menus, in this game's colours. -->
  <kind id="menu-panel"><plate color="#221c48" edge="#7d73ad" corner="22"/></kind>
  <kind id="menu-title" size="36" color="#fff4de"/>
  <kind id="menu-button" kn="plain-button" w="320" h="50" size="21">
    <plate color="#51448f" corner="14"/>
    <press><play res="tick"/></press>
  </kind>

  <kind id="light" res="glow" color="#ffa040" blend="add">
    <run><repeatForever><fadeTo tm="140" al="{0.55 + random(25) / 100}"/></repeatForever></run>
  </kind>

  <kind id="fire" w="60" h="80">
    <st id="burning"><draw res="flame" c1="0" c2="5" fps="11"/></st>
    <obj kn="light" y="10" w="260" h="260"/>
  </kind>
</scene>
