package com.googlecode.dex2jar.ir.ts;

import com.googlecode.dex2jar.ir.IrMethod;

/**
 * Hides dex2jar's class of this name. R8 inlines constructors, leaving `new Sub` followed by `Object.<init>`, and the
 * real class fuses that pair into `new Object()`.
 */
public class NewTransformer implements Transformer {
    @Override
    public void transform(IrMethod method) {}
}
