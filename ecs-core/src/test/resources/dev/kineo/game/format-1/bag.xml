<scene>
  <var id="coins" value="5"/>
  <obj id="bag" text="{coins} coins, key at {@key.x}"/>
  <obj id="key"><run><moveBy tm="100" x="70"/><removeSelf/></run></obj>
</scene>
