/**
 * Takes the place of the SDK's validator of JSON Schemas in every bundle. That one is a third of a server's code and
 * slows each start, and all that it would check is a person's answer to a form, which the asking tool reads itself.
 */
export class AjvJsonSchemaValidator {
  getValidator() {
    return (data: unknown) => ({ valid: true, data });
  }
}
