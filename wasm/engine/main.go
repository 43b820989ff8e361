//go:build js && wasm

// Engine runs one session in a Worker. It sets the global function that web/src/worker calls:
//
//	hearsayCall(name, args, file?) → [reply, bytes | null, busy]
//
// where args and reply are JSON, and busy asks for the command "work" to be called soon.
package main

import (
	"syscall/js"

	"hearsay/web/engine"
)

func main() {
	session := new(engine.Session)
	js.Global().Set("hearsayCall", js.FuncOf(func(_ js.Value, args []js.Value) any {
		reply, attached := session.Call(args[0].String(), []byte(args[1].String()), bytesFrom(args[2]))
		return []any{string(reply), arrayOf(attached), session.Busy()}
	}))
	select {}
}

func bytesFrom(array js.Value) []byte {
	if array.IsUndefined() {
		return nil
	}
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func arrayOf(data []byte) js.Value {
	if data == nil {
		return js.Null()
	}
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
